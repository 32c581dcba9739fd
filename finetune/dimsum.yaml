# There is no dev set, so the last checkpoint is kept.
#   accelerate launch finetune.py dimsum
#   deepstruct evaluate dimsum --model runs/dimsum
backbone: google/flan-t5-small
train: dimsum
epochs: 4
batch_tokens: 320
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
