cmake_minimum_required(VERSION 3.21)
project(fill LANGUAGES NONE)

find_program(HSACO hsaco REQUIRED)
set(GPU_TARGETS "gfx90a;gfx942" CACHE STRING "The processors to build for")

# Builds SOURCE into NAME.hipfb, a bundle with a code object for each of GPU_TARGETS. The dependency file makes the
# build run again when an included file changes.
function(add_kernel NAME SOURCE)
  list(TRANSFORM GPU_TARGETS PREPEND "--target=" OUTPUT_VARIABLE target_flags)
  add_custom_command(
    OUTPUT ${NAME}.hipfb
    COMMAND ${HSACO} build ${CMAKE_CURRENT_SOURCE_DIR}/${SOURCE} ${target_flags} -o ${NAME}.hipfb --depfile ${NAME}.d
    DEPENDS ${SOURCE}
    DEPFILE ${CMAKE_CURRENT_BINARY_DIR}/${NAME}.d
    VERBATIM)
  add_custom_target(${NAME} ALL DEPENDS ${NAME}.hipfb)
endfunction()

add_kernel(fill fill.yaml)
