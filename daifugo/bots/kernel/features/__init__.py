"""What the policy reads: a scene, and what each move would leave, as words of bits.

All of it is what the mover can see. Ranks run weakest first under the revolution in force, so that
what is learned of a 2 also holds for a 3 in a revolution. The weights depend on every bit here.
"""
