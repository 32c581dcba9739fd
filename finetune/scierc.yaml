#   accelerate launch finetune.py scierc
#   deepstruct evaluate scierc --model runs/scierc
model: bundled
train: scierc
dev: scierc
labels_apart: true
epochs: 6
evaluations: 2
batch_tokens: 384
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
