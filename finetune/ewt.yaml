#   accelerate launch --mixed_precision bf16 finetune.py ewt
#   deepstruct evaluate ewt --model runs/ewt
#   deepstruct evaluate ewt --model runs/ewt --raw
backbone: google/flan-t5-small
train: ewt
dev: ewt
steps: 4000
evaluations: 4
batch_tokens: 512
encoder_rate: 5.0e-4
decoder_rate: 1.0e-3
