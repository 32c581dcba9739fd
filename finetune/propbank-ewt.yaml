#   accelerate launch finetune.py propbank-ewt
#   deepstruct evaluate propbank-ewt --model runs/propbank-ewt
#   deepstruct evaluate propbank-ewt --model runs/propbank-ewt --raw    # finds the predicates
model: bundled
train: propbank-ewt
dev: {data: propbank-ewt, limit: 600}
labels_apart: true
epochs: 12
evaluations: 1
batch_tokens: 512
frozen_layers: 0
encoder_rate: 6.0e-4
decoder_rate: 8.0e-4
