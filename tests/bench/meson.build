benchmark('window', find_program('python3'),
  args: ['-B', files('bench_window.py'), saper],
  depends: schemas,
  timeout: 600,
)

benchmark('history', executable('bench-history', 'bench-history.c', dependencies: games_dep),
  timeout: 600,
)
