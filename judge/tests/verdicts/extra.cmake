target_link_libraries(verdicts_e2e PRIVATE rig)
