#   accelerate launch finetune.py streusle
#   deepstruct evaluate streusle --model runs/streusle
backbone: google/flan-t5-small
train: streusle
dev: streusle
epochs: 6
evaluations: 6
batch_tokens: 320
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
