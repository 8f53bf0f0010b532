<?php
/**
 * Plugin Name:          WebMCP Lab
 * Description:          Gives a shopper's browser agent tools for your posts, products and cart, and grades their use.
 * Version:              0.3.0
 * Requires at least:    7.1
 * Requires PHP:         7.4
 * WC requires at least: 9.9
 * WC tested up to:      10.9
 * Author:               WebMCP Lab contributors
 * License:              GPL-2.0-or-later
 * License URI:          https://www.gnu.org/licenses/gpl-2.0.html
 * Text Domain:          webmcp-lab
 * Domain Path:          /languages
 */

declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

const VERSION     = '0.3.0';
const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/autoload.php';
require_once __DIR__ . '/includes/hooks.php';
