hawser_add_tests(docs)
target_compile_definitions(test_docs_manual PRIVATE ROOT="${PROJECT_SOURCE_DIR}/")
