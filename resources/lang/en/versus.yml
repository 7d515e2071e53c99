versus:
  # These names are shown as typed, without formatting.
  maps:
    gorge: Gorge
    twin_gates: Twin Gates
