vision_deps = [core_dep, solver_dep]

vision_lib = static_library('saper-vision',
  'saper-grid-edges.c',
  'saper-grid-extent.c',
  'saper-grid-ruler.c',
  'saper-grid-seeds.c',
  'saper-grid-tile.c',
  'saper-grid.c',
  'saper-blanks.c',
  'saper-cover.c',
  'saper-faults.c',
  'saper-ground.c',
  'saper-groups.c',
  'saper-look.c',
  'saper-naming.c',
  'saper-samples.c',
  'saper-shape.c',
  'saper-slabs.c',
  'saper-symbols.c',
  'saper-vision.c',
  include_directories: src_include,
  dependencies: vision_deps,
)

vision_dep = declare_dependency(
  link_with: vision_lib,
  include_directories: src_include,
  dependencies: vision_deps,
)
