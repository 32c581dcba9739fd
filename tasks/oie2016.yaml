# Its dev and test sentences are CaRB's, so only train is listed.
task: oie
from_questions: true
source: Stanovsky and Dagan 2016; Stanovsky et al. 2018
licence: MIT; some sentences are newswire that the LDC sells
splits:
  train:
    - path: oie/oie2016/train.oie
      url: https://raw.githubusercontent.com/gabrielStanovsky/supervised-oie/0e9beb33c472c3540b42547cc772f000fac3ae91/supervised-oie-benchmark/oie_corpus/train.oie
      sha256: 16e6c74c947cf8359371654c637976d1965a32f2a5bcef64b36f165300ec4f3f
