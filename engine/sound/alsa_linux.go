package sound

import "github.com/ebitengine/purego"

// hushALSA stops ALSA from printing a screenful of complaints when there is no sound card.
func hushALSA() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// Any C function that ignores its arguments and changes nothing will do for a handler.
	if ignore, err := purego.Dlsym(library, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, ignore)
	}
}
