package org.tiltyard.combat.status;

/** What an effect does by itself, compiled. The code that runs it needs units and shots, and so lies above this package. */
public interface EffectActions {}
