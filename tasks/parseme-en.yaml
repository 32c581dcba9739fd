# Much of it is EWT, under another split; training drops what other datasets hold out.
task: mwe
source: PARSEME 1.1 English; Ramisch et al. 2018, Walsh et al. 2018
licence: annotations CC BY 4.0; treebank layers CC BY-SA 4.0 and 3.0
splits:
  train:
    - path: mwe/parseme11_en/train.cupt
      url: https://raw.githubusercontent.com/shivaat/VMWE-Identification/16e18c6f1772a1d91b3d93130dc890de9bf561e2/DATA/EN/train.cupt
      sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250
  test:
    - path: mwe/parseme11_en/test.cupt
      url: https://raw.githubusercontent.com/shivaat/VMWE-Identification/16e18c6f1772a1d91b3d93130dc890de9bf561e2/DATA/EN/test.cupt
      sha256: 56ce4709b1b8cebadf20dcf7f2abdeedc36928737cb28c626b45eaf46782eaf2
