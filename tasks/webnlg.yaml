format: webnlg
source: WebNLG 3.0, Gardent et al. 2017; Castro Ferreira et al. 2020
licence: CC BY-NC-SA 4.0
obtain: take release_v3.0/en from https://gitlab.com/shimorina/webnlg-dataset
only_labelled: true
splits:
  train: [{path: pretrain/webnlg/train/*/*.xml}]
  dev: [{path: pretrain/webnlg/dev/*/*.xml}]
  test: [{path: pretrain/webnlg/test/semantic-parsing-test-data-with-refs-en.xml}]
