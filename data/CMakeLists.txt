# What the programs carry inside them.
add_library(baibian_data STATIC)
target_link_libraries(baibian_data PRIVATE Qt6::Core)

qt_add_resources(baibian_data packs PREFIX /packs FILES map.txt)
