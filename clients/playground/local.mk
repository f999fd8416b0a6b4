# The playground, a static site. It needs what `./bootstrap --dev` installs.

playground: wasm
	$(srcdir)/clients/playground/make.sh build '$(abs_builddir)/playground'
serve: playground
	$(srcdir)/clients/playground/make.sh serve '$(abs_builddir)/playground'
.PHONY: playground serve
