# Its training set holds STREUSLE's dev and test sentences.
task: mwe
format: dimsum
source: DiMSUM 2016; Schneider et al. 2016
licence: not stated
splits:
  train:
    - path: mwe/dimsum16/dimsum16.train
      url: https://raw.githubusercontent.com/dimsum16/dimsum-data/3af1dd34ce49783e0ab99f31e989dd6171f75433/dimsum16.train
      sha256: 02b6cb8144b520705e196abd63133a3cf0723590ff2c2a2833d4e0b5134628a2
  test:
    - path: mwe/dimsum16/dimsum16.test
      url: https://raw.githubusercontent.com/dimsum16/dimsum-data/3af1dd34ce49783e0ab99f31e989dd6171f75433/dimsum16.test
      sha256: 792b3ba3a86d1f581aa273712ecff185001a17b18f2cbc1cf8c5c5be06c3127b
