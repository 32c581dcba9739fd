task: disfluency
format: disfl-qa
source: Disfl-QA, Gupta et al. 2021
licence: CC BY 4.0
splits:
  train:
    - path: disfluency/disfl_qa/train.json
      url: https://raw.githubusercontent.com/google-research-datasets/Disfl-QA/1f0c16171c77b3d3408be92c485f11b8998a9189/train.json
      sha256: 5407199d0c039de5b50cfc16d1ed4a3299c9127cb549da4e4a650b30f4e000eb
  dev:
    - path: disfluency/disfl_qa/dev.json
      url: https://raw.githubusercontent.com/google-research-datasets/Disfl-QA/1f0c16171c77b3d3408be92c485f11b8998a9189/dev.json
      sha256: b60e075b810b27a5130fd0aa2cfbc85753b71a0b30dcd2585f540f0a6afe6492
  test:
    - path: disfluency/disfl_qa/test.json
      url: https://raw.githubusercontent.com/google-research-datasets/Disfl-QA/1f0c16171c77b3d3408be92c485f11b8998a9189/test.json
      sha256: 404801de916ebcb2caa82661dfd189c0520e2766db6838f6ff548088650e565e
