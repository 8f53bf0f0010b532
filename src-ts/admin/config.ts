/** What PHP has put in the filter `webmcp_lab_admin_config`. Each panel names the part that it reads. */
export const adminConfig = < Config >(): Config => Reflect.get( window, 'webmcpLabConfig' );
