# A parser for any language that XLM-R reads. T5's vocabulary has little beyond English.
#   accelerate launch finetune.py treebank --train ud-tamil --dev ud-tamil
#   accelerate launch finetune.py treebank --train mine.conllu --dev mine-dev.conllu
backbone: FacebookAI/xlm-roberta-base
train: ud-french
dev: ud-french
epochs: 10
evaluations: 5
batch_tokens: 512
encoder_rate: 6.0e-5
decoder_rate: 1.0e-3
