# In Python, so that scripts/sanitize.sh need build only the program for them.
hexstock_python_tests()

add_library(plain_scheduler OBJECT EXCLUDE_FROM_ALL plain_scheduler.cpp)
target_link_libraries(plain_scheduler PRIVATE core)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
  target_link_libraries(hexstock PRIVATE plain_scheduler)
endif()
