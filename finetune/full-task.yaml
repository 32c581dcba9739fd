# The full-size route, last stage: one task, whichever --train and --dev name.
#   accelerate launch finetune.py full-task --train wnut17 --dev wnut17 --output runs/wnut17
model: runs/full-multi-task
train: conll04
dev: conll04
epochs: 10
batch_tokens: 2048
encoder_rate: 5.0e-5
patience: 3
