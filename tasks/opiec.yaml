task: oie
format: opiec
source: OPIEC, Gashteovski et al. 2019
licence: see the publisher's page; the text is Wikipedia's
obtain: unpack OPIEC-Clean or OPIEC-Linked, which https://github.com/uma-pi1/OPIEC links to
only_labelled: true
splits:
  train: [{path: pretrain/opiec/**/*.avro}]
