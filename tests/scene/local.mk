tests_check_SOURCES += \
	tests/scene/commands/avatars_test.c \
	tests/scene/commands/land_test.c \
	tests/scene/commands/services_test.c \
	tests/scene/commands/terrain_test.c \
	tests/scene/commands/describing_test.c \
	tests/scene/dispatch/complete_test.c \
	tests/scene/dispatch/usage_test.c \
	tests/scene/departure_test.c \
	tests/scene/errors_test.c \
	tests/scene/manual_test.c \
	tests/scene/session_test.c
