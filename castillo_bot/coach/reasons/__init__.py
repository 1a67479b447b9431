"""Why a move is good or bad, as facts that its seat could see. The screens put them into words."""
