# One GPU. With the optimiser in the computer's memory, 24 GB should hold a backbone of 3B parameters.
#   accelerate launch --config_file configs/one-gpu.yaml pretrain.py full \
#     backbone=google/flan-t5-xl gradient_checkpointing=true
# A smaller one is quicker without DeepSpeed: accelerate launch --mixed_precision bf16 pretrain.py
compute_environment: LOCAL_MACHINE
distributed_type: DEEPSPEED
mixed_precision: bf16
num_machines: 1
num_processes: 1
deepspeed_config:
  zero_stage: 2
  offload_optimizer_device: cpu
