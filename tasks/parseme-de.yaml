task: mwe
source: PARSEME 1.1 German; Ramisch et al. 2018
licence: annotations CC BY 4.0; other columns CC BY-NC-SA 3.0 US
splits:
  dev:
    - path: mwe/parseme11_de/dev.cupt
      url: https://raw.githubusercontent.com/shivaat/VMWE-Identification/16e18c6f1772a1d91b3d93130dc890de9bf561e2/DATA/DE/dev.cupt
      sha256: 110ece1e8e635a361a72ea7b595c636c4571c6337f17eb5c942f7efafdf897dd
  test:
    - path: mwe/parseme11_de/test.cupt
      url: https://raw.githubusercontent.com/shivaat/VMWE-Identification/16e18c6f1772a1d91b3d93130dc890de9bf561e2/DATA/DE/test.cupt
      sha256: af8ce2e6789439e18a1c816a07de9f7afae7bddbf1639c1861c1e2cf750d0ce2
