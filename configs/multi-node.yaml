# Several machines, each of which runs this launcher; configs/slurm.sh does that.
compute_environment: LOCAL_MACHINE
distributed_type: DEEPSPEED
mixed_precision: bf16
num_machines: 2
num_processes: 16
machine_rank: 0
rdzv_backend: static
deepspeed_config:
  zero_stage: 3
  zero3_init_flag: false
  deepspeed_multinode_launcher: standard
