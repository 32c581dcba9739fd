# The bundled model's first stage: mostly entities, under small schemas, which are quick to read.
# Every corpus here is under MIT, Apache, CC BY or CC BY-SA terms.
#   accelerate launch pretrain.py bundled-1
output: runs/bundled-1
backbone: google/flan-t5-small
train:
  - {data: fewnerd, weight: 36}
  - {data: multiconer2, weight: 15}
  - {data: redocred, weight: 20}
  - {data: wiki80, weight: 22}
  - {data: rel2text, weight: 5}
  - {data: wnut17, weight: 2}
dev:
  - {data: fewnerd-unseen, limit: 500}
  - {data: rel2text, limit: 200}
hold_out: [conll04, crossner-ai, crossner-music, crossner-politics, crossner-science, uner-ewt]
label_sampling: {}
steps: 4200
batch_tokens: 768
encoder_rate: 5.0e-4
decoder_rate: 1.0e-3
dropout: 0
evaluations: 1
