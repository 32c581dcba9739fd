task: oie
source: Bhardwaj et al. 2019
licence: MIT; some sentences are newswire that the LDC sells
splits:
  dev:
    - path: oie/carb/dev.tsv
      url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/data/gold/dev.tsv
      sha256: 2081484b4fd237728591227becf6357799fd1575366fa1eeb51590822fbce6fc
  test:
    - path: oie/carb/test.tsv
      url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/data/gold/test.tsv
      sha256: 5c74f7c51e147cc462ac7373d5293cb2b9df8455dcebd187fc6db6124bc5d4c2
