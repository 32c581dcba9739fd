# The card has no training set, so this trains on dev and keeps the last checkpoint.
#   accelerate launch finetune.py parseme-de
#   deepstruct evaluate parseme-de --model runs/parseme-de
backbone: FacebookAI/xlm-roberta-base
train: {data: parseme-de, split: dev}
epochs: 6
batch_tokens: 320
encoder_rate: 5.0e-5
decoder_rate: 8.0e-4
