# One machine with eight GPUs; --num_processes gives another number.
#   accelerate launch --config_file configs/one-node.yaml pretrain.py full
compute_environment: LOCAL_MACHINE
distributed_type: DEEPSPEED
mixed_precision: bf16
num_machines: 1
num_processes: 8
deepspeed_config:
  zero_stage: 2
