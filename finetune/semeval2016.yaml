#   accelerate launch finetune.py semeval2016
#   deepstruct evaluate semeval2016 --model runs/semeval2016
model: runs/multilingual
train: semeval2016
dev: semeval2016
epochs: 6
evaluations: 2
batch_tokens: 256
frozen_layers: 4
segmentation_share: 0.04
encoder_rate: 8.0e-5
decoder_rate: 1.0e-3
