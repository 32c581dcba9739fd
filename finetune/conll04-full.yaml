# The recipe `conll04` on train and dev together, as the papers train. Nothing chooses a checkpoint.
#   accelerate launch finetune.py conll04-full
#   deepstruct evaluate conll04 --model runs/conll04-full
model: bundled
train: [conll04, {data: conll04, split: dev}]
epochs: 10
batch_tokens: 640
encoder_rate: 4.0e-4
decoder_rate: 6.0e-4
