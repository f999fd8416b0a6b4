liblslsim_a_SOURCES += \
	src/run/batch.h \
	src/run/check.c \
	src/run/check.h \
	src/run/discover.c \
	src/run/discover.h \
	src/run/emit_lsl.c \
	src/run/emit_lsl.h \
	src/run/exports.c \
	src/run/exports.h \
	src/run/messages.c \
	src/run/messages.h \
	src/run/packet.h \
	src/run/prompt.c \
	src/run/prompt.h \
	src/run/setup.h \
	src/run/stage.c \
	src/run/stage.h \
	src/run/sweep.c \
	src/run/tests.c \
	src/run/trial.c \
	src/run/trial.h
