# darwindeck evolve --config docs/config.yaml
format_version: 1
style: trick-taking
player_count: 4
minutes: 15-30
generations: 2000
population_size: 240
max_time_minutes: 480  # a night; whichever limit comes first ends the run
save_top_n: 10
no_bracket: false
seed: 10
