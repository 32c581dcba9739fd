task: dep
source: Universal Dependencies Arabic-PADT, release 1.2, with version 1 labels; Zeman, Žabokrtský and Saleh
licence: CC BY-NC-SA 3.0
splits:
  test:
    - path: ud/ar_padt/ar-ud-test.conllu
      sha256: 0265d22e0df038344e2e3cc903f9a8c7686aeb8573091a47898a3030587862de
