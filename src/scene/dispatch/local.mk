liblslsim_a_SOURCES += \
	src/scene/dispatch/arguments.c \
	src/scene/dispatch/command.h \
	src/scene/dispatch/complete.c \
	src/scene/dispatch/complete.h \
	src/scene/dispatch/entities.c \
	src/scene/dispatch/placeholder.c \
	src/scene/dispatch/placeholder.h \
	src/scene/dispatch/table.c \
	src/scene/dispatch/usage.c \
	src/scene/dispatch/usage.h \
	src/scene/dispatch/values.c \
	src/scene/dispatch/word_list.c \
	src/scene/dispatch/word_list.h
