# The second stage of a parser: the multilingual one goes on with the target treebank alone.
#   accelerate launch finetune.py multilingual
#   accelerate launch finetune.py ud-french
model: runs/multilingual
train: ud-french
dev: {data: ud-french, limit: 60}
steps: 200
evaluations: 1
batch_tokens: 256
encoder_rate: 3.0e-5
decoder_rate: 5.0e-4
