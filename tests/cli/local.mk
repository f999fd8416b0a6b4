tests_check_SOURCES += \
	tests/cli/exports_test.c \
	tests/cli/fire_test.c \
	tests/cli/fixtures.c \
	tests/cli/fixtures.h \
	tests/cli/memory_test.c \
	tests/cli/product_test.c \
	tests/cli/run_test.c \
	tests/cli/safety_test.c \
	tests/cli/sweep_test.c \
	tests/cli/test_test.c \
	tests/cli/usage_test.c
