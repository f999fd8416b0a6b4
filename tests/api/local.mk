tests_check_SOURCES += \
	tests/api/batch_test.c \
	tests/api/client.c \
	tests/api/client.h \
	tests/api/debugger_test.c \
	tests/api/install_test.c \
	tests/api/interrupt_test.c \
	tests/api/session_test.c \
	tests/api/viewer_test.c

# The command, linked with nothing of the engine but the shared library: if it called anything that
# lslsim.h does not declare, this would fail.
if SHARED_LIBRARY
tests_check_CPPFLAGS += -DSHARED_NAME='"$(SHARED_NAME)"' \
	-DCOMPILER='"$(CC) $(SANITIZE)"' -DMAKE='"$(MAKE)"'
CLEANFILES += tests/lslsim-shared$(EXEEXT)
tests/lslsim-shared$(EXEEXT): $(lslsim_OBJECTS) libcommand.a $(SHARED_NAME)
	$(AM_V_CCLD)$(LINK) $(lslsim_OBJECTS) libcommand.a \
	    $(filter runtime/base/% src/platform/%,$(liblslsim_a_OBJECTS)) \
	    $(SHARED_NAME) $(UTF8PROC_LIBS) $(JANSSON_LIBS) $(PLATFORM_CLIENT_LIBS) -lm
EXTRA_tests_check_DEPENDENCIES += tests/lslsim-shared$(EXEEXT)
endif
