machines:
  # The worlds in which machines may be placed and opened. [] allows all.
  allowed_worlds: []
  # Let only its placer open or break a machine, even among the members of a land claim.
  # Hoppers then fill a machine, but take nothing out.
  placer_only: false
  # Let hoppers, droppers and hopper minecarts fill and empty machines.
  hoppers: true
  # A hopper moves this many items, this often. Match them to spigot.yml if you have changed it.
  hopper_amount: 1
  hopper_ticks: 8
