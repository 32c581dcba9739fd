#   accelerate launch finetune.py semeval2010
#   deepstruct evaluate semeval2010 --model runs/semeval2010
model: bundled
train: semeval2010
dev: semeval2010
labels_apart: true
epochs: 3
evaluations: 2
batch_tokens: 384
frozen_layers: 2
encoder_rate: 6.0e-4
decoder_rate: 6.0e-4
