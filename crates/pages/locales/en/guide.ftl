guide-skip = Skip the guide
guide-again = Show me how
