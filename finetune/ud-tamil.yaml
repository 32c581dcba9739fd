# The second stage of a parser, which here also learns the enhanced graphs.
#   accelerate launch finetune.py multilingual
#   accelerate launch finetune.py ud-tamil
model: runs/multilingual
train: ud-tamil
dev: ud-tamil
steps: 200
evaluations: 1
batch_tokens: 256
encoder_rate: 4.0e-5
decoder_rate: 8.0e-4
