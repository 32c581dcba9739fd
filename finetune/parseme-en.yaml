# There is no dev set, so the last checkpoint is kept.
#   accelerate launch finetune.py parseme-en
#   deepstruct evaluate parseme-en --model runs/parseme-en
backbone: google/flan-t5-small
train: parseme-en
epochs: 6
batch_tokens: 320
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
