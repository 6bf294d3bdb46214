"""Own screens: an SSH server that gives each guest the app and nothing else."""

import warnings

# asyncssh names DSA types that cryptography has deprecated; the warning would land on the host's screen.
warnings.filterwarnings("ignore", message="DSA is deprecated")
