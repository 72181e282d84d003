#!/usr/bin/env node
import './engine.js';
