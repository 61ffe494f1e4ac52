fuzz_deps = [test_common_dep, formats_dep, play_dep]

executable('make-seeds', 'make-seeds.c', replay_samples, screenshot_samples, dependencies: fuzz_deps)

# build-aux/fuzz asks for this.
if get_option('c_args').contains('-fsanitize=fuzzer-no-link')
  executable('fuzz-reader', 'fuzz-reader.c', dependencies: fuzz_deps, link_args: '-fsanitize=fuzzer')
else
  # Compiled in every build, so that it keeps up with the readers and can be linted.
  static_library('fuzz-reader', 'fuzz-reader.c', dependencies: fuzz_deps)
endif
