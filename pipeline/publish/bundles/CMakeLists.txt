hexstock_library(PUBLIC publish_key PRIVATE publish_scene embedded nlohmann_json::nlohmann_json)

# The atlas carries its own copy of Leaflet, so that it works with no network.
find_path(LEAFLET_FOLDER leaflet.min.js PATHS /usr/share/javascript/leaflet REQUIRED)
file(READ ${LEAFLET_FOLDER}/leaflet.min.js script)
file(READ ${LEAFLET_FOLDER}/leaflet.css style)
configure_file(leaflet.hpp.in leaflet.hpp @ONLY)
target_include_directories(publish_bundles SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
