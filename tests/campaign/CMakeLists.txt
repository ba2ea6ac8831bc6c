quarterstitch_tests(campaign quarterstitch::formats quarterstitch::review)

# Too long for a test, and built only when asked for: see scripts/review-campaign.sh.
add_executable(campaign_review EXCLUDE_FROM_ALL full_review/main.cpp)
quarterstitch_optimise(campaign_review never)
target_link_libraries(campaign_review PRIVATE quarterstitch::formats quarterstitch::render quarterstitch::review
                                              quarterstitch::storage)
target_include_directories(campaign_review PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(campaign_review PRIVATE ${checkout_definition})
